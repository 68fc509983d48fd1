<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ninefold">
    <comment>Ninefold game</comment>
    <comment xml:lang="es">partida de Ninefold</comment>
    <sub-class-of type="text/plain"/>
    <icon name="ninefold"/>
    <glob pattern="*.ninefold"/>
  </mime-type>
</mime-info>

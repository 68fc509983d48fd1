<?xml version="1.0" encoding="UTF-8"?>
<!-- AppStream insists on a domain and a home page. Ninefold has neither, so both are reserved names. -->
<component type="desktop-application">
  <id>invalid.ninefold.Ninefold</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <name>Ninefold</name>
  <summary>Classic and Ultimate tic-tac-toe</summary>
  <summary xml:lang="es">Tres en raya Clásico y Supremo</summary>
  <developer_name>The Ninefold developers</developer_name>
  <developer_name xml:lang="es">Los desarrolladores de Ninefold</developer_name>
  <url type="homepage">https://ninefold.invalid/</url>
  <description>
    <p>
      Play tic-tac-toe on a wooden board, against the computer or a friend. Ultimate is played on
      nine boards at once, and the square that you choose decides where your opponent plays next.
    </p>
    <p xml:lang="es">
      Juega al tres en raya en un tablero de madera, contra la máquina o con otra persona. El Supremo
      se juega en nueve tableros a la vez, y la casilla que eliges decide dónde juega tu rival.
    </p>
    <p>
      There are levels from Beginner to Master, lessons, puzzles, and a review that explains each
      mistake. Everything can be played by keyboard, and moves can be spoken aloud.
    </p>
    <p xml:lang="es">
      Hay niveles de Novato a Maestro, lecciones, problemas y un repaso que explica cada
      error. Todo se puede jugar con el teclado, y las jugadas se pueden leer en voz alta.
    </p>
    <p>
      Invite a friend, who plays in the browser of a phone on your network. Or sit back and watch
      the computer play itself, with commentary.
    </p>
    <p xml:lang="es">
      Invita a alguien a jugar desde el navegador de un teléfono de tu red. O mira cómo juega la
      máquina sola, con comentarios.
    </p>
  </description>
  <launchable type="desktop-id">ninefold.desktop</launchable>
  <screenshots>
    <screenshot type="default">
      <image>https://ninefold.invalid/docs/images/play.png</image>
      <caption>An Ultimate game, with a hint</caption>
      <caption xml:lang="es">Una partida de Supremo, con una pista</caption>
    </screenshot>
    <screenshot>
      <image>https://ninefold.invalid/docs/images/watch.png</image>
      <caption>The computer plays itself, in full screen</caption>
      <caption xml:lang="es">La máquina juega sola, a pantalla completa</caption>
    </screenshot>
  </screenshots>
  <provides>
    <binary>ninefold</binary>
    <binary>ninefold-engine</binary>
    <mediatype>application/x-ninefold</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.3.0" date="2026-12-29"/>
    <release version="0.2.0" date="2026-12-26"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>

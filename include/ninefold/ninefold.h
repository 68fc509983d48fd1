/* libninefold: the rules of Classic and Ultimate tic-tac-toe, and an engine that plays them. */
#ifndef NINEFOLD_NINEFOLD_H
#define NINEFOLD_NINEFOLD_H

#include <ninefold/engine.h>
#include <ninefold/notation.h>
#include <ninefold/proof.h>
#include <ninefold/rating.h>
#include <ninefold/rules.h>
#include <ninefold/status.h>
#include <ninefold/transcript.h>

#endif

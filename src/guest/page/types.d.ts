// The state, as http/message.c writes it. Boards and squares count from 0 in reading order.

type Colour = "red" | "white" | "";

interface Square {
  name: string;
  piece: Colour;
  /** The boards that it would send the reply to. Only a legal move has this. */
  sends?: number[];
}

interface Board {
  owner: Colour;
  drawn: boolean;
  open: boolean;
  rows: number[][];
  squares: Square[];
}

interface Player {
  colour: Colour;
  name: string;
  wins: number;
  toMove: boolean;
  timeLeft?: number;
  /** When `timeLeft` was read, on the host's clock. */
  runningSince?: number;
}

interface State {
  turn: number;
  you: Player;
  host: Player;
  boards: Board[];
  /** Nine times the board, plus the square. */
  last?: number;
  result?: { winner: Colour; ending: "board" | "resigned" | "time"; rows: number[][] };
  offer?: { wish: "take_back" | "rematch"; isYours: boolean; square: string };
  allowed: string[];
  declined: boolean;
  paused: boolean;
  text: string;
}

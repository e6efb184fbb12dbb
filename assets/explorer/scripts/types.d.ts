import type { NormName } from "./twin/norms.js";
import type { Point } from "./twin/planar.js";

/** A run of text. `ink` is a colour of the theme. */
export type Piece = { text: string; isMath?: boolean; ink?: string };

/** One SVG element, in pixels. `kind` holds its classes. */
export type Mark = {
  tag: "path" | "text";
  kind: string;
  attributes: Record<string, string | number>;
  pieces?: Piece[];
};

export type Size = { width: number; height: number };
export type Box = { left: number; right: number; bottom: number; top: number };

/** The keys of these are the keys of a link. */
export type LineState = { norm: "l1" | "l2"; fit: number; strength: number };
export type DataState = { norm: "l1" | "l2"; strength: number; feature: number };
export type PlaneState = {
  norm: NormName;
  show: "contact" | "wedges" | "rain" | "descent";
  /** Whether the bowl is the running example's, whose features have names. */
  named: "yes" | "no";
  a: number;
  b: number;
  c: number;
  x: number;
  y: number;
  /** One of the two is held. The other is null, and follows. */
  radius: number | null;
  strength: number | null;
  mix: number;
  family: "round" | "tilted" | "weak";
  field: number;
  drops: number;
  start_x: number;
  start_y: number;
  rate: number;
  steps: number;
};

/** Something in the picture to drag, or to move with the arrow keys. */
export type Handle = {
  key: string;
  name: string;
  at: Point;
  value: number;
  valueText: string;
  drag(pixel: Point): void;
  nudge(right: number, up: number): void;
};

export type Slider = {
  type: "slider";
  key: string;
  name: Piece[];
  ink: string;
  value: number;
  low: number;
  high: number;
  step: number;
  /** It moves because another control does. */
  follows?: boolean;
  /** Where the thumb does not move in step with the value. */
  scale?: { position: number; valueAt(position: number): number };
  set(value: number): void;
};
export type Choice = {
  type: "choice" | "menu";
  key: string;
  name: Piece[];
  value: string;
  options: { value: string; name: Piece[]; ink?: string }[];
  set(value: string): void;
};
export type Buttons = { type: "buttons"; key: string; buttons: { name: Piece[]; press(): void }[] };
export type Control = Slider | Choice | Buttons;

/** All that is on screen for one state. */
export type Scene = {
  marks: Mark[];
  handles: Handle[];
  /** A press that is near no handle. It returns the one to drag, if any. */
  press?(pixel: Point): Handle | undefined;
  /** The numbers, a line each. */
  readout: Piece[][];
  verdict: Piece[];
  description?: string;
  controls: Control[];
};

/** What a view draws on, and acts through. */
export type Stage<State> = Size & {
  isHeld: boolean;
  isPlaying: boolean;
  change(values: Partial<State>): void;
  /** Counts a key up to `end`; `pace` is in counts a second. */
  play(key: keyof State, end: number, pace: (count: number) => number): void;
  redraw(): void;
};

export type View<State> = {
  /** Each key's test of a value. */
  rules: Record<keyof State, (value: unknown) => boolean>;
  /** The state for a link's values, or null if they do not go together. */
  open(values: Partial<State>): State | null;
  holds?(state: State): boolean;
  /** The keys that the picture depends on; all, if absent. */
  linked?(state: State): string[];
  leastHeight?: number;
  scene(state: State, stage: Stage<State>): Scene;
  /** For a parameters file, or why the lecture cannot show this. */
  parameters(state: State): { toml: string; note: Piece[] } | { refusal: Piece[] };
};

export type Stops = {
  strengths: number[];
  coefficients: number[][];
  pulls: number[][];
  kept: number[];
};
export type TablePaths = {
  name: string;
  target: string;
  task: "regression" | "classification";
  rows: number;
  count: number;
  labels: string[];
  strength: number;
  l1: Stops;
  l2: Stops;
  /** For each of the lasso's stops, the strength that makes the lecture show it. */
  copies: (number | null)[];
};

/** What explorer.py puts in the page. */
export type Lecture = {
  words: Record<string, string>;
  squaredBudget: boolean;
  /** What a strength or a pull on the data is multiplied by, to be shown. */
  lossScale: number;
  names: [string, string] | null;
  target: string | null;
  /** Whether the example is two columns of a table, and which, if a chapter says. */
  isStandardized: boolean;
  features: [string, string] | null;
  line: { fit: number; strength: number };
  plane: { a: number; b: number; c: number; x: number; y: number; radius: number };
  rain: { field: number; steepest: number; weak: number; tilt: number };
  limits: {
    smallest: number;
    largest: number;
    thinnest: number;
    name: number;
    descent: { noticeable: number; farthest: number; slowest: number };
  };
  /** The embed snippet, with a NUL for its address. */
  frame: string;
  paths: TablePaths | null;
};

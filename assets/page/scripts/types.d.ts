// What reglecture/course/page_data.py writes into the pages, and what the pages keep.

/** A moment of one video. Reel 0 is the lecture, and the others are the further clips. */
export type Place = { reel: number; time: number };
export type Chapter = { title: string; start: number; end: number; explorer: string | null };
export type Reel = {
  file: string;
  src: string;
  captions: string;
  title: string;
  chapters: Chapter[];
};

/** The index of a choice, a number, or a point. */
export type Answer = number | number[];
export type Question = Place & {
  key: string;
  kind: "choice" | "number" | "point";
  answer: Answer;
  solution: string;
  tolerance: number;
  why: string;
  mistakes: { answer: Answer; why: string }[];
  explanation: Place & { end: number };
};

/** One beat in the presenter. `start` and `rest` are the middles of its first and last frames. */
export type Step = {
  name: string;
  reel: number;
  start: number;
  rest: number;
  chapter: string;
  title: string;
  words: string;
  shows: string;
  explorer: string | null;
  questions: number[];
};

export type Embed = {
  title: string;
  advice: string;
  files: string[];
  folder: string;
  captions: string;
  snippets: Record<string, { beside: string; elsewhere: string }>;
};

export type Settings = {
  stops: boolean;
  describes: boolean;
  captions: boolean;
  muted: boolean;
  volume: number;
  rate: number;
};
export type Progress = {
  answers: Record<string, Answer>;
  skipped: string[];
  settings: Settings;
};

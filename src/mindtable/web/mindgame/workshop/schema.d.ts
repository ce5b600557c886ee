/** Written by scripts/web_types.py: change the Python, and run that. */

export type Schema = Menus;

export interface Menus {
  verbs: {
    [k: string]: Verb;
  };
  values: {
    [k: string]: (number | string | boolean)[];
  };
  triggers: {
    [k: string]: string;
  };
  with_rival: string[];
  traits: {
    [k: string]: Trait;
  };
  conditions: {
    [k: string]: string;
  };
  emblems: string[];
  published: {
    [k: string]: number;
  };
  most: {
    [k: string]: number;
  };
}
export interface Verb {
  emblem: string;
  ideas: {
    [k: string]: Idea;
  };
  offers: {
    [k: string]: Offer;
  };
  usual_kind: ("affinity" | "attack" | "being" | "chi") | null;
  is_giving: boolean;
  subjects: {
    [k: string]:
      | "chosen"
      | "everyone"
      | "left"
      | "placer"
      | "right"
      | "rivals"
      | "target"
      | "you"
      | null;
  };
}
export interface Idea {
  step: Step;
  text: string;
}
export interface Step {
  do: string;
  from?: ("being" | "chi" | "hand" | "inspiration" | "memory" | "mind") | null;
  see?: number | "all";
  pick?:
    | number
    | ("all" | "half")
    | (
        | "beings"
        | "chi-stack"
        | "inspiration-stack"
        | "players"
        | "result"
        | "their-being"
        | "their-hand"
        | "their-memory"
        | "your-being"
        | "your-hand"
        | "your-memory"
      );
  up_to?:
    | number
    | ("all" | "half")
    | (
        | "beings"
        | "chi-stack"
        | "inspiration-stack"
        | "players"
        | "result"
        | "their-being"
        | "their-hand"
        | "their-memory"
        | "your-being"
        | "your-hand"
        | "your-memory"
      );
  only?: ("affinity" | "attack" | "being" | "chi") | null;
  until_miss?: boolean;
  leave?: number;
  bottom?: boolean;
  rest_under?: boolean;
  shown?: boolean;
  to?: ("being" | "hand" | "memory" | "stack") | null;
  top?: boolean;
  of?: ("chosen" | "everyone" | "left" | "placer" | "right" | "rivals" | "target" | "you") | null;
  with?: ("chosen" | "everyone" | "left" | "placer" | "right" | "rivals" | "target" | "you") | null;
  by?: "chosen" | "everyone" | "left" | "placer" | "right" | "rivals" | "target" | "you";
  on?: ("chosen" | "everyone" | "left" | "placer" | "right" | "rivals" | "target" | "you") | null;
  may?: boolean;
  if?:
    | (
        | "beings"
        | "chi-stack"
        | "inspiration-stack"
        | "players"
        | "result"
        | "their-being"
        | "their-hand"
        | "their-memory"
        | "your-being"
        | "your-hand"
        | "your-memory"
      )
    | null;
  unless?:
    | (
        | "beings"
        | "chi-stack"
        | "inspiration-stack"
        | "players"
        | "result"
        | "their-being"
        | "their-hand"
        | "their-memory"
        | "your-being"
        | "your-hand"
        | "your-memory"
      )
    | null;
  above?:
    | number
    | (
        | "beings"
        | "chi-stack"
        | "inspiration-stack"
        | "players"
        | "result"
        | "their-being"
        | "their-hand"
        | "their-memory"
        | "your-being"
        | "your-hand"
        | "your-memory"
      )
    | null;
  below?:
    | number
    | (
        | "beings"
        | "chi-stack"
        | "inspiration-stack"
        | "players"
        | "result"
        | "their-being"
        | "their-hand"
        | "their-memory"
        | "your-being"
        | "your-hand"
        | "your-memory"
      )
    | null;
  when?:
    | (
        | "attack"
        | "attacked"
        | "meditation-end"
        | "meditation-start"
        | "picked-up"
        | "placed"
        | "revelation"
        | "rival-attack"
        | "rival-being"
        | "rival-meditation"
        | "rival-revelation"
        | "robbed"
        | "strike"
        | "turn-end"
        | "turn-start"
      )
    | null;
}
export interface Offer {
  barred: {
    [k: string]: (number | string | boolean)[];
  };
  sighted: string[];
}
export interface Trait {
  emblem: string;
  options: Option[];
  usual: number | string | boolean;
}
export interface Option {
  value: number | string | boolean;
  text: string;
}

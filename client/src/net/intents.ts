/** Every intent and query that the engine takes, the games' included. */
import type { Answers, Wire } from "./requests.gen.ts";

export type Intent = Wire["intent"];
export type Query = Wire["query"];
export type AnswerTo<Asked extends Query> = Answers[Asked["kind"]];

/** Forbids fields that the engine does not know. TypeScript alone lets them in through a spread. */
export type Exact<Given> = Given & NoInfer<Only<Given, Intent | Query>>;

type Only<Given, Known> = unknown extends Known ? unknown
  : Given extends readonly (infer Item)[] ? readonly Only<Item, At<Known, number>>[]
  : Given extends object ? { [Key in keyof Given]: Only<Given[Key], At<OfKind<Given, Known>, Key>> }
  : [Known] extends [never] ? never
  : Given;
type OfKind<Given, Known> = Given extends { kind: infer Kind }
  ? Known extends { kind?: infer Its } ? [Kind & Its] extends [never] ? never : Known : never
  : Known;
type At<Known, Key> = Known extends object ? Known[Key & keyof Known] : never;

import type { Form, Question } from "../../wire";

/** This form is being filled in. `preset` holds the fields that were picked on the map. */
export type Filling = {
  question: Question;
  form: Form;
  preset: object;
  values: Record<string, string | number | boolean>;
};

/**
 * This holds what has been typed at this table and not yet sent. It outlives its box, which comes and goes with its
 * question.
 */
export const unsent = $state({
  filling: undefined as Filling | undefined,
  /** The form that was sent last. If its question keeps its id, it was only proposed and has not carried. */
  proposed: undefined as Filling | undefined,
  detail: "",
  name: "",
});

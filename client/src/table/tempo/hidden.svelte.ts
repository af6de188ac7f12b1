/** By post a proposal may stand for days, so a person can put it out of their way. This holds its id. */
export const hidden = $state({ proposal: "" });

export const PERMISSION_REFUSED = "Nobody is here to approve this. Go on without it, and say what was left undone.";

export const QUESTION_REFUSED = "Nobody is here to answer. Go on with your best assumption, and state it.";

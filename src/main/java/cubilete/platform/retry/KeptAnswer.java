package cubilete.platform.retry;

import cubilete.platform.access.Need;

/** The answer to a request with a key, and what its repeat needs. */
record KeptAnswer(Answer response, Need need) {}

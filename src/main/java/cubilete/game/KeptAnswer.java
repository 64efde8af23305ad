package cubilete.game;

import cubilete.game.access.Need;

/** The answer to a request with a key, and what its repeat needs. */
public record KeptAnswer(RenderedResponse response, Need need) {}

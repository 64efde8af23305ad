package cubilete.platform.json;

import cubilete.text.Language;

/** How a client wants to be answered. */
public record Presentation(boolean isText, Language language) {}

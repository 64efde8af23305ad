package cubilete.game.view;

import cubilete.text.Language;

/** How a client wants to be answered. */
public record Presentation(boolean isText, Language language) {

    public static final Presentation JSON = new Presentation(false, Language.ENGLISH);
}

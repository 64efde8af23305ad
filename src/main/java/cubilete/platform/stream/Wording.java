package cubilete.platform.stream;

import cubilete.text.Language;
import java.util.function.UnaryOperator;

/** Tells a log's events in one language. */
public record Wording(Language language, UnaryOperator<String> reword) {}

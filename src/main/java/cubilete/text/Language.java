package cubilete.text;

import static java.util.Objects.requireNonNull;

import java.text.NumberFormat;
import java.util.Collection;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Words messages from one file of templates. */
public enum Language {
    ENGLISH("en"),
    SPANISH("es");

    private final Locale locale;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Map<String, Template> templates;

    Language(String tag) {
        locale = Locale.forLanguageTag(tag);
        var bundle = ResourceBundle.getBundle("messages", locale);
        templates = bundle.keySet().stream()
                .collect(Collectors.toMap(key -> key, key -> Template.parse(bundle.getString(key))));
    }

    /** By a tag such as {@code es} or {@code es-AR}. Any that is not known here gets English. */
    public static Language of(String tag) {
        if (tag.isEmpty()) {
            return ENGLISH;
        }
        var primary = tag.split("[-_]", 2)[0].strip();
        return Stream.of(values())
                .filter(language -> language.locale.getLanguage().equalsIgnoreCase(primary))
                .findFirst()
                .orElse(ENGLISH);
    }

    public Set<String> keys() {
        return Collections.unmodifiableSet(templates.keySet());
    }

    public String percent(double share) {
        return String.format(locale, "%.1f%%", 100 * share);
    }

    public String decimal(double figure) {
        return String.format(locale, "%.2f", figure);
    }

    public String say(String key, Object... namesAndValues) {
        return say(Message.of(key, namesAndValues));
    }

    public String say(Message message) {
        var text = new StringBuilder();
        append(message, text);
        return text.toString();
    }

    private void append(Message message, StringBuilder text) {
        for (var part : template(message).parts()) {
            text.append(part.text());
            if (!part.name().isEmpty()) {
                var value = requireNonNull(message.value(part.name()), () -> message.key() + " lacks a value");
                append(value, part, text);
            }
        }
    }

    /** Values are never searched for placeholders, so what people typed stays text. */
    private void append(Object value, Template.Part part, StringBuilder text) {
        if (value instanceof Message message) {
            append(message, text);
        } else if (value instanceof Labelled constant) {
            append(constant.label(), text);
        } else if (value instanceof Collection<?> items) {
            var separator = "";
            for (var item : items) {
                append(item, part, text.append(separator));
                separator = part.separator();
            }
        } else if (value instanceof Enum<?> constant) {
            text.append(Words.of(constant));
        } else {
            text.append(
                    part.marksThousands()
                            ? NumberFormat.getIntegerInstance(locale).format(value)
                            : value);
        }
    }

    private Template template(Message message) {
        var plain = requireNonNull(templates.get(message.key()), message::key);
        return Objects.equals(message.value("count"), 1)
                ? templates.getOrDefault(message.key() + ".one", plain)
                : plain;
    }
}

package cubilete.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** A sentence with places for values. The English file of messages explains how they are written. */
record Template(List<Part> parts) {

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)(?:(,)|\\|([^}]*))?}");

    /** Fixed text, then a value, unless {@code name} is empty. */
    record Part(String text, String name, boolean marksThousands, String separator) {}

    static Template parse(String written) {
        var parts = new ArrayList<Part>();
        int from = 0;
        for (var found : PLACEHOLDER.matcher(written).results().toList()) {
            var separator = Objects.requireNonNullElse(found.group(3), ", ");
            parts.add(new Part(
                    written.substring(from, found.start()), found.group(1), found.group(2) != null, separator));
            from = found.end();
        }
        parts.add(new Part(written.substring(from), "", false, ""));
        return new Template(List.copyOf(parts));
    }
}

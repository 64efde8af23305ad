package cubilete.club.records;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import cubilete.club.sheet.Sheet;
import java.math.BigDecimal;
import java.util.Set;
import java.util.regex.Pattern;

/** What a sheet's cells would be in JSON. One that is not what its column needs stays text, for its field to refuse. */
final class Cells {

    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    /** What people put for someone who did not play. */
    private static final Pattern NOTHING = Pattern.compile("[-–—]*");

    /** Three decimals would be the thousands of a larger number. */
    private static final Pattern WHOLE = Pattern.compile("(-?\\d{1,9})(?:[.,]00?)?");

    private static final Pattern DECIMAL = Pattern.compile("\\d{1,12}([.,]\\d{1,20})?([eE][-+]?\\d\\d?)?");
    private static final Set<String> YES = Set.of("true", "verdadero", "yes", "si", "x", "1");
    private static final Set<String> NO = Set.of("false", "falso", "no", "0");

    private Cells() {}

    static boolean isBlank(String cell) {
        return NOTHING.matcher(cell).matches();
    }

    static JsonNode of(String field, String cell) {
        return switch (field) {
            case "total", "rounds", "turns" -> isBlank(cell) ? NODES.nullNode() : whole(cell);
            case "cost", "costSquares" ->
                DECIMAL.matcher(cell).matches() ? NODES.numberNode(new BigDecimal(cell.replace(',', '.'))) : text(cell);
            case "won", "recorded", "contested" -> flag(cell);
            default -> text(cell);
        };
    }

    private static JsonNode whole(String cell) {
        var digits = WHOLE.matcher(cell);
        return digits.matches() ? NODES.numberNode(Integer.parseInt(digits.group(1))) : text(cell);
    }

    private static JsonNode flag(String cell) {
        var word = Sheet.plain(cell);
        return YES.contains(word) || NO.contains(word) ? NODES.booleanNode(YES.contains(word)) : text(cell);
    }

    private static JsonNode text(String cell) {
        return cell.isEmpty() ? NODES.nullNode() : NODES.textNode(cell);
    }
}

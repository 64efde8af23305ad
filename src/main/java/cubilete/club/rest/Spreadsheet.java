package cubilete.club.rest;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.club.sheet.Formulas;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.json.Values;
import cubilete.platform.limits.Budget;
import jakarta.ws.rs.core.MediaType;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** CSV that a spreadsheet opens properly, written row by row. */
public final class Spreadsheet {
    private static final MediaType CSV = new MediaType("text", "csv");

    /** Without it, Excel takes UTF-8 for the machine's own encoding. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** The buffer doubles as it grows, and is copied at the end. */
    private static final long MEMORY_PER_BYTE = 3;

    /** Spreadsheets that write decimal commas expect semicolons. */
    enum Separator {
        COMMA,
        SEMICOLON
    }

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final CSVFormat format;
    private final char decimalMark;
    private final Budget budget;

    private Spreadsheet(Separator separator, Budget budget) {
        this.budget = budget;
        format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator == Separator.COMMA ? ',' : ';')
                .get();
        decimalMark = separator == Separator.COMMA ? '.' : ',';
        bytes.writeBytes(BYTE_ORDER_MARK.getBytes(UTF_8));
    }

    /** An empty one, if that is what the request asks for. */
    public static Optional<Spreadsheet> askedFor(ApiRequest request) {
        var separator = request.query("separator", Values.word(Separator.class)).orElse(Separator.COMMA);
        return request.choose(MediaType.APPLICATION_JSON_TYPE, CSV, MediaType.TEXT_PLAIN_TYPE)
                        .equals(CSV)
                ? Optional.of(new Spreadsheet(separator, request.budget()))
                : Optional.empty();
    }

    /** Text stays text, whatever it begins with. */
    public void row(@Nullable Object... cells) {
        var shown = Stream.of(cells).map(this::show).toArray();
        bytes.writeBytes((format.format(shown) + format.getRecordSeparator()).getBytes(UTF_8));
        budget.hold(bytes.size() * MEMORY_PER_BYTE);
    }

    public byte[] bytes() {
        return bytes.toByteArray();
    }

    /** For a file that is sent in parts: what adds the rows of some items, and gives all that has not been given yet. */
    public <T> Function<List<T>, byte[]> parts(Consumer<T> add) {
        return items -> {
            items.forEach(add);
            var part = bytes();
            bytes.reset();
            return part;
        };
    }

    private @Nullable Object show(@Nullable Object cell) {
        if (cell instanceof Double figure) {
            return BigDecimal.valueOf(figure).toPlainString().replace('.', decimalMark);
        }
        return cell instanceof String text ? Formulas.guard(text) : cell;
    }
}

package cubilete.club.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.club.Standing;
import cubilete.platform.limits.Budget;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** Standings for a spreadsheet, written as they are read. */
public final class StandingsCsv implements Consumer<Standing> {
    /** Without it, Excel takes UTF-8 for the machine's own encoding. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** Where a formula would begin: at the start, or after what a spreadsheet may take for the end of a cell. */
    private static final Pattern FORMULA = Pattern.compile("(^|[,;])(?=[\\s\"]*[=+\\-@＝＋－＠])");

    /** The buffer doubles as it grows, and is copied at the end. */
    private static final long MEMORY_PER_BYTE = 3;

    /** Spreadsheets that write decimal commas expect semicolons. */
    public enum Separator {
        COMMA,
        SEMICOLON
    }

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final CSVFormat format;
    private final char decimalMark;
    private final Budget budget;

    public StandingsCsv(Separator separator, Budget budget) {
        this.budget = budget;
        format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator == Separator.COMMA ? ',' : ';')
                .get();
        decimalMark = separator == Separator.COMMA ? '.' : ',';
        bytes.writeBytes(BYTE_ORDER_MARK.getBytes(UTF_8));
        write("rank", "member", "name", "played", "wins", "mean", "best", "skill", "skillMargin");
    }

    @Override
    public void accept(Standing row) {
        write(
                row.rank(),
                row.member(),
                FORMULA.matcher(row.name()).replaceAll("$1'"),
                row.played(),
                row.wins(),
                figure(row.mean()),
                row.best(),
                figure(row.skill()),
                figure(row.skillMargin()));
        budget.hold(bytes.size() * MEMORY_PER_BYTE);
    }

    public byte[] bytes() {
        return bytes.toByteArray();
    }

    private @Nullable String figure(@Nullable Double value) {
        return value == null ? null : BigDecimal.valueOf(value).toPlainString().replace('.', decimalMark);
    }

    private void write(@Nullable Object... cells) {
        bytes.writeBytes((format.format(cells) + format.getRecordSeparator()).getBytes(UTF_8));
    }
}

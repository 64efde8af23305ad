package cubilete.platform.observability;

import io.quarkus.logging.LoggingFilter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.logging.Filter;
import java.util.logging.LogRecord;
import java.util.regex.Pattern;
import org.jboss.logmanager.ExtLogRecord;

/** Our own messages name no secret, but a library's may, and so may any exception. This masks them by their shape. */
@LoggingFilter(name = "mask")
public final class LogMask implements Filter {

    private static final String ID = "\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";
    private static final String SEED = "\\p{XDigit}{64,}";
    private static final String TOKEN = "(?<![\\w-])[\\w-]{43}(?![\\w-])";
    private static final String CODE = "(?<![\\w-])[0-9A-Z]{4}(-[0-9A-Z]{4}){3}(?![\\w-])";
    private static final String CURSOR = "(?<=[?&]cursor=)[\\w-]+";
    private static final Pattern SECRET = Pattern.compile(String.join("|", ID, SEED, TOKEN, CODE, CURSOR));

    /** Stands in for an exception, whose message cannot be changed. */
    private static final class Masked extends Exception {
        private static final long serialVersionUID = 1;

        Masked(Throwable original, Set<Throwable> seen) {
            super(mask(original.toString()));
            seen.add(original);
            setStackTrace(original.getStackTrace());
            var cause = original.getCause();
            if (cause != null && !seen.contains(cause)) {
                initCause(new Masked(cause, seen));
            }
        }
    }

    @Override
    @SuppressWarnings("deprecation") // Nothing else formats a record in its own style.
    public boolean isLoggable(LogRecord record) {
        if (record instanceof ExtLogRecord line && line.getMessage() != null) {
            line.setMessage(mask(line.getFormattedMessage()), ExtLogRecord.FormatStyle.NO_FORMAT);
        }
        var thrown = record.getThrown();
        if (thrown != null && SECRET.matcher(print(thrown)).find()) {
            record.setThrown(new Masked(thrown, Collections.newSetFromMap(new IdentityHashMap<>())));
        }
        return true;
    }

    private static String mask(String text) {
        return SECRET.matcher(text).replaceAll("***");
    }

    private static String print(Throwable thrown) {
        var text = new StringWriter();
        thrown.printStackTrace(new PrintWriter(text));
        return text.toString();
    }
}

package cubilete.platform.http;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Chooses between two types, as RFC 9110 has it. Vert.x's own reading lets a wildcard outvote a type that is named. */
final class AcceptHeader {

    private static final Pattern QUALITY = Pattern.compile(";\\s*q\\s*=\\s*(\\d+\\.?\\d*|\\.\\d+)");

    /** What the header says of one type, and where in the header it says so. */
    private record Rating(double quality, int position) {}

    private AcceptHeader() {}

    /** By quality, and among equals by order. */
    static boolean prefers(List<String> headers, String type, String other) {
        var ranges = List.of(String.join(",", headers).toLowerCase(Locale.ROOT).split(",", -1));
        var one = rate(ranges, type);
        var two = rate(ranges, other);
        return one.quality() > two.quality()
                || (one.quality() > 0 && one.quality() == two.quality() && one.position() < two.position());
    }

    /** The narrowest range that covers the type gives its quality, and the first its position. */
    private static Rating rate(List<String> ranges, String type) {
        var covering = List.of("*/*", type.substring(0, type.indexOf('/')) + "/*", type);
        int narrowest = -1;
        int first = Integer.MAX_VALUE;
        double quality = 0;
        for (int position = 0; position < ranges.size(); position++) {
            var range = ranges.get(position);
            int narrowness = covering.indexOf(range.split(";", 2)[0].strip());
            if (narrowness > narrowest) {
                var given = QUALITY.matcher(range);
                double newQuality = given.find() ? Double.parseDouble(given.group(1)) : 1;
                first = newQuality == quality ? Math.min(first, position) : position;
                quality = newQuality;
                narrowest = narrowness;
            }
        }
        return new Rating(quality, first);
    }
}

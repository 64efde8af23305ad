package cubilete.club.records;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import cubilete.error.Reason;
import cubilete.platform.json.Value;
import cubilete.text.Typed;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads days, with or without a time, as people and programs write them. */
public record Days(Optional<Order> order, ZoneId zone, Instant now) implements Value<PlayedAt> {

    private static final Pattern WRITTEN = Pattern.compile(
            "(?i)(?<first>\\d{4}|\\d\\d?)(?<mark>[-/.])(?<second>\\d\\d?)\\k<mark>(?<third>\\d{4}|\\d\\d?)"
                    + "(?:(?:T|,? )(?<hour>\\d\\d?):(?<rest>\\d\\d(?::\\d\\d(?:\\.\\d{1,9})?)?)"
                    + "(?: ?(?<half>[ap])\\.? ?m\\.?| ?(?<offset>Z|[+-]\\d\\d(?::?\\d\\d)?))?)?");

    /** As spreadsheets show a day by default: 5-Mar-24, 5 mar. 2024. */
    private static final Pattern WITH_NAME =
            Pattern.compile("(?i)(\\d\\d?)(?: de |[ /-])([a-z]{3})[a-z]*\\.?(?: de |[ /-])(\\d{4}|\\d\\d)");

    private static final List<String> MONTH_NAMES = List.of(
            "jan|ene", "feb", "mar", "apr|abr", "may", "jun", "jul", "aug|ago", "sep|set", "oct", "nov", "dec|dic");

    private static final int MONTHS = 12;

    /** Noon of today is still ahead in much of the world. */
    private static final Duration AHEAD = Duration.ofDays(2);

    /** Whether the day or the month comes first. */
    public enum Order {
        DMY,
        MDY
    }

    /** With the order of the first of those texts that tells it, unless it has one. */
    Days among(Stream<String> texts) {
        return new Days(
                order.or(() -> texts.flatMap(text -> tells(text).stream()).findFirst()), zone, now);
    }

    static boolean isShaped(String text) {
        return WRITTEN.matcher(inDigits(text)).matches();
    }

    @Override
    public PlayedAt read(String path, JsonNode json) {
        var text = Typed.squeeze(json.asText());
        var parts = WRITTEN.matcher(inDigits(text));
        try {
            if (!parts.matches()) {
                throw new DateTimeException(text);
            }
            var day = day(parts, path);
            var offset = parts.group("offset");
            var time = day.atTime(time(parts))
                    .atZone(offset == null ? zone : ZoneOffset.of(offset.toUpperCase(Locale.ROOT)))
                    .toInstant()
                    .truncatedTo(ChronoUnit.MICROS);
            if (!time.isAfter(Instant.EPOCH) || time.isAfter(now.plus(AHEAD))) {
                throw Reason.OUT_OF_RANGE.at(path, "field.results.not-past", "value", text);
            }
            return new PlayedAt(day, time, offset != null);
        } catch (DateTimeException e) {
            throw tells(text).isPresent() && !tells(text).equals(order)
                    ? Reason.CONFLICT.at(path, "field.results.other-order", "value", text, "order", order.orElseThrow())
                    : Reason.MALFORMED.at(path, "field.results.not-day", "value", Typed.excerpt(text));
        }
    }

    private LocalDate day(Matcher parts, String path) {
        int first = Integer.parseInt(parts.group("first"));
        int second = Integer.parseInt(parts.group("second"));
        int third = Integer.parseInt(parts.group("third"));
        if (parts.group("first").length() == 4) {
            return LocalDate.of(first, second, third);
        }
        int year = year(parts.group("third"));
        if (order.isEmpty() && first != second && Math.min(first, second) <= MONTHS) {
            throw Reason.MISSING.at(path, "field.results.which-order", "value", parts.group());
        }
        return order.equals(Optional.of(Order.MDY))
                ? LocalDate.of(year, first, second)
                : LocalDate.of(year, second, first);
    }

    private static int year(String digits) {
        int year = Integer.parseInt(digits);
        return digits.length() != 2 ? year : year + (year < 70 ? 2000 : 1900);
    }

    /** A day that names its month, with the year first. Any other text stays. */
    private static String inDigits(String written) {
        var text = Typed.squeeze(written);
        var parts = WITH_NAME.matcher(text);
        if (!parts.matches()) {
            return text;
        }
        int month = 1 + Iterables.indexOf(MONTH_NAMES, parts.group(2).toLowerCase(Locale.ROOT)::matches);
        return year(parts.group(3)) + "-" + month + "-" + parts.group(1);
    }

    private static LocalTime time(Matcher parts) {
        if (parts.group("hour") == null) {
            return LocalTime.NOON;
        }
        int hour = Integer.parseInt(parts.group("hour"));
        var half = parts.group("half");
        return LocalTime.parse("00:" + parts.group("rest"))
                .withHour(half == null ? hour : hour % 12 + (half.equalsIgnoreCase("p") ? 12 : 0));
    }

    private static Optional<Order> tells(String text) {
        var parts = WRITTEN.matcher(Typed.squeeze(text));
        if (!parts.matches() || parts.group("first").length() == 4) {
            return Optional.empty();
        }
        boolean firstIsDay = Integer.parseInt(parts.group("first")) > MONTHS;
        boolean secondIsDay = Integer.parseInt(parts.group("second")) > MONTHS;
        return firstIsDay == secondIsDay ? Optional.empty() : Optional.of(firstIsDay ? Order.DMY : Order.MDY);
    }
}

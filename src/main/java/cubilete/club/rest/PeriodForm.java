package cubilete.club.rest;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Maps;
import cubilete.club.standings.Period;
import cubilete.error.Reason;
import cubilete.platform.http.ApiRequest;
import cubilete.text.Typed;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Map;

/** The parameters that say which days are meant, and where. */
final class PeriodForm {

    private static final Map<String, String> ZONES =
            Maps.uniqueIndex(ZoneId.getAvailableZoneIds(), name -> name.toLowerCase(Locale.ROOT));

    private PeriodForm() {}

    static Period read(ApiRequest request) {
        var from = request.query("from", PeriodForm::day).orElse(null);
        var to = request.query("to", PeriodForm::day).orElse(null);
        if (from != null && to != null && to.isBefore(from)) {
            throw Reason.CONFLICT.at("to", "field.before-from", "other", "from");
        }
        return new Period(from, to, zone(request));
    }

    static ZoneId zone(ApiRequest request) {
        return request.query("timeZone", PeriodForm::zone).orElse(ZoneOffset.UTC);
    }

    private static ZoneId zone(String path, JsonNode json) {
        // A plus that was not escaped, as in Etc/GMT+3, arrives as a space.
        var name = ZONES.get(json.asText().replace(' ', '+').toLowerCase(Locale.ROOT));
        if (name == null) {
            throw Reason.MALFORMED.at(path, "field.not-zone", "value", Typed.excerpt(json.asText()));
        }
        return ZoneId.of(name);
    }

    private static LocalDate day(String path, JsonNode json) {
        try {
            return LocalDate.parse(json.asText().matches("\\d{4}-.*") ? json.asText() : "");
        } catch (DateTimeParseException e) {
            throw Reason.MALFORMED.at(path, "field.not-day", "value", Typed.excerpt(json.asText()));
        }
    }
}

package cubilete.webhook;

import cubilete.error.ErrorCode;
import cubilete.platform.CubileteConfig;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What webhooks may call: whatever lies under one of the operator's URLs. */
@Singleton
@Startup(CubileteConfig.CHECKED_FIRST)
public class AllowedUrls {

    /** A segment that some server would take for a step up, for several, or for something else once it is decoded again. */
    private static final Pattern AMBIGUOUS =
            Pattern.compile("(?i)(\\.|%2e){1,2}((;|%3b|%20).*)?|.*%(2f|5c|25|[01]\\p{XDigit}).*");

    /** {@link URI} finds no host in a name with an underscore, which a container may have. */
    private static final Pattern HOST_AND_PORT = Pattern.compile("([\\w.-]+|\\[[\\p{XDigit}:.]+])(?::(\\d{1,5}))?");

    private record Place(String scheme, String host, int port, List<String> segments) {

        /** Empty for a URL whose server might read it otherwise than we do. */
        static Optional<Place> of(URI url) {
            var scheme = String.valueOf(url.getScheme()).toLowerCase(Locale.ROOT);
            var server = HOST_AND_PORT.matcher(Objects.requireNonNullElse(url.getRawAuthority(), ""));
            if (!scheme.matches("https?") || !server.matches() || url.getRawFragment() != null) {
                return Optional.empty();
            }
            var segments = List.of(url.getRawPath().replaceFirst("/$", "").split("/", -1));
            int usualPort = scheme.equals("https") ? 443 : 80;
            int port = server.group(2) == null ? usualPort : Integer.parseInt(server.group(2));
            return port > 65_535 || segments.stream().anyMatch(AMBIGUOUS.asMatchPredicate())
                    ? Optional.empty()
                    : Optional.of(new Place(scheme, server.group(1).toLowerCase(Locale.ROOT), port, segments));
        }

        boolean isUnder(Place base) {
            return segments.size() >= base.segments.size()
                    && base.equals(new Place(scheme, host, port, segments.subList(0, base.segments.size())));
        }
    }

    private final List<Place> bases;

    @Inject
    AllowedUrls(CubileteConfig config) {
        this(config.webhookUrls().orElse(List.of()));
    }

    AllowedUrls(List<String> setting) {
        bases = IntStream.range(0, setting.size())
                .mapToObj(at -> base(setting.get(at), at + 1))
                .toList();
    }

    public boolean allow(URI url) {
        return Place.of(url)
                .filter(place -> bases.stream().anyMatch(place::isUnder))
                .isPresent();
    }

    public void require(URI url) {
        if (!allow(url)) {
            throw ErrorCode.NOT_ALLOWED.because(bases.isEmpty() ? "webhook.none-allowed" : "webhook.url-not-allowed");
        }
    }

    /** A fault is told by its number, since the URL may hold a password. */
    private static Place base(String setting, int number) {
        var fault =
                "CUBILETE_WEBHOOK_URLS must list URLs such as https://bots.example.org/hooks/, with no user, query or wildcard. Number "
                        + number + " is not one.";
        try {
            var url = new URI(setting.strip());
            return Place.of(url)
                    .filter(place -> url.getRawQuery() == null && !setting.contains("*"))
                    .orElseThrow(() -> new ConfigurationException(fault));
        } catch (URISyntaxException repeatsTheUrl) {
            throw new ConfigurationException(fault);
        }
    }
}

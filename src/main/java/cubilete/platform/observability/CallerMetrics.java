package cubilete.platform.observability;

import cubilete.error.Refusal;
import cubilete.platform.limits.ApiKeys;
import cubilete.text.Language;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.util.stream.Stream;

/** Counts requests by API key, and refusals by limit and key. */
@Singleton
@Startup
public class CallerMetrics {

    /** A limit is named as its sentence is, without this. */
    private static final String LIMIT = "limit.";

    private final MeterRegistry metrics;

    CallerMetrics(MeterRegistry metrics, ApiKeys keys) {
        this.metrics = metrics;
        var names = Stream.concat(Stream.of(ApiKeys.NONE), keys.all().stream().map(ApiKeys.Key::name))
                .toList();
        keys.all().forEach(key -> requests(key.name()));
        for (var name : names) {
            Language.ENGLISH.keys().stream()
                    .filter(key -> key.startsWith(LIMIT))
                    .forEach(key -> refusals(key, name));
        }
    }

    public void asked(String apiKey) {
        requests(apiKey).increment();
    }

    /** One that no limit caused is not counted. */
    public void refused(Refusal refusal, String apiKey) {
        if (refusal.detail().key().startsWith(LIMIT)) {
            refusals(refusal.detail().key(), apiKey).increment();
        }
    }

    private Counter requests(String apiKey) {
        return metrics.counter("cubilete.api.key.requests", "api_key", apiKey);
    }

    private Counter refusals(String sentence, String apiKey) {
        return metrics.counter("cubilete.refusals", "limit", sentence.substring(LIMIT.length()), "api_key", apiKey);
    }
}

package cubilete.platform.limits;

import com.google.common.hash.HashCode;
import cubilete.dice.Digests;
import cubilete.platform.CubileteConfig;
import io.quarkus.logging.Log;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The keys that the operator has given out. No message here repeats any part of the setting, which holds secrets. */
@Singleton
@Startup(CubileteConfig.CHECKED_FIRST)
public class ApiKeys {

    /** Stands in the metrics for callers without a key. */
    public static final String NONE = "none";

    private static final Pattern ENTRY = Pattern.compile("([\\w.-]{1,40}):([!-~&&[^:]]+):([1-9]\\d{0,8})");

    /** No rate limit slows guessing, since a right key is let in whatever its address has done. */
    private static final int GUESSABLE = 16;

    /** {@code rate} is in requests a second. */
    public record Key(String name, int rate) {}

    /** By the digest of the secret, so the time of a lookup tells nothing of one. */
    private final Map<HashCode, Key> keys = new LinkedHashMap<>();

    private final boolean neededToCreate;

    @Inject
    ApiKeys(CubileteConfig config) {
        this(config.apiKeys().orElse(""), config.creation());
    }

    ApiKeys(String setting, String creation) {
        if (!setting.isBlank()) {
            Stream.of(setting.split(",", -1)).forEach(this::add);
        }
        neededToCreate = switch (creation.strip().toLowerCase(Locale.ROOT)) {
            case "anyone" -> false;
            case "keys" -> true;
            default -> throw new ConfigurationException("CUBILETE_CREATION must be anyone or keys.");
        };
        if (neededToCreate && keys.isEmpty()) {
            Log.warn(
                    "CUBILETE_CREATION is keys and CUBILETE_API_KEYS is unset, so nobody can create a club or a game outside one.");
        }
    }

    public Collection<Key> all() {
        return Collections.unmodifiableCollection(keys.values());
    }

    public Optional<Key> find(String sent) {
        return Optional.ofNullable(keys.get(digest(sent)));
    }

    public boolean areNeededToCreate() {
        return neededToCreate;
    }

    private void add(String text) {
        var entry = ENTRY.matcher(text.strip());
        if (!entry.matches()) {
            throw fault("is not one");
        }
        var name = entry.group(1);
        if (name.equals(NONE)) {
            throw fault("is called none, which the metrics keep for callers without a key");
        } else if (all().stream().anyMatch(key -> key.name().equals(name))
                || find(entry.group(2)).isPresent()) {
            throw fault("repeats the name or the secret of an earlier one");
        }
        if (entry.group(2).length() < GUESSABLE) {
            Log.warnf("The secret of API key %s is short enough to guess. Make one with: openssl rand -hex 16", name);
        }
        keys.put(digest(entry.group(2)), new Key(name, Integer.parseInt(entry.group(3))));
    }

    private static HashCode digest(String secret) {
        return HashCode.fromBytes(Digests.sha256(secret));
    }

    private ConfigurationException fault(String what) {
        return new ConfigurationException(
                "CUBILETE_API_KEYS must list keys as name:secret:rate, with commas between. Number " + (keys.size() + 1)
                        + " " + what + ".");
    }
}

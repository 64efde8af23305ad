package cubilete.testing;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.util.HashMap;
import java.util.Map;

/** Gives every {@code @QuarkusTest} a real PostgreSQL. */
@QuarkusTestResource(WithDatabase.class)
public class WithDatabase implements QuarkusTestResourceLifecycleManager {

    @Override
    public Map<String, String> start() {
        var settings = new HashMap<>(TestDatabase.create().asSettings());
        settings.put("cubilete.rate-limit", "0");
        return settings;
    }

    @Override
    public void stop() {
        // The server stops with the JVM.
    }
}

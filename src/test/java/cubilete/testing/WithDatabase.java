package cubilete.testing;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.util.Map;

/** Gives every {@code @QuarkusTest} a real PostgreSQL, an operator, and a receiver for webhooks. */
@QuarkusTestResource(WithDatabase.class)
public class WithDatabase implements QuarkusTestResourceLifecycleManager {

    public static final String ADMIN_TOKEN = "the-token-of-the-operator-in-tests";

    @Override
    public Map<String, String> start() {
        var settings = TestDatabase.settings(TestDatabase.create());
        settings.put("cubilete.rate-limit", "0");
        settings.put("cubilete.admin-token", ADMIN_TOKEN);
        settings.put("cubilete.webhook-urls", Receiver.SHARED.url());
        return settings;
    }

    @Override
    public void stop() {
        // The server stops with the JVM.
    }
}

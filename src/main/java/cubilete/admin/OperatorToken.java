package cubilete.admin;

import cubilete.error.ErrorCode;
import cubilete.platform.CubileteConfig;
import cubilete.platform.Secret;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.inject.Singleton;
import java.util.Optional;

/** The one token that opens the operator's routes. */
@Singleton
@Startup(CubileteConfig.CHECKED_FIRST)
public class OperatorToken {

    private static final int MIN_LENGTH = 32;

    private final Optional<Secret> secret;

    OperatorToken(CubileteConfig config) {
        // A file that holds it usually ends in a line break.
        var token = config.adminToken().map(String::strip);
        if (token.filter(text -> text.length() < MIN_LENGTH || !text.matches("[ -~]*"))
                .isPresent()) {
            throw new ConfigurationException(
                    "CUBILETE_ADMIN_TOKEN must have at least 32 characters, all of them ASCII. Make one with: openssl rand -hex 32");
        }
        secret = token.map(Secret::new);
    }

    /** While there is no token, there are no such routes. */
    public void require(String sent) {
        if (!secret.orElseThrow(() -> ErrorCode.NOT_FOUND.because("service.no-route"))
                .is(sent)) {
            throw ErrorCode.TOKEN_REQUIRED.because("admin.token-required");
        }
    }
}

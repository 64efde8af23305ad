package cubilete.platform.access;

import cubilete.error.ErrorCode;
import cubilete.platform.limits.Budget;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Who asks for something, on what condition, and at whose expense. Each request has its own. */
public final class Caller {

    /** That a token is still that holder's. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Premise(byte[] tokenHash, @Nullable String holder) {
        public static final Premise NONE = new Premise(new byte[0], null);
    }

    private enum Role {
        CLIENT,
        OPERATOR,
        SERVICE
    }

    private final Role role;
    private final String token;
    private final IntPredicate acceptsVersion;
    private final Budget budget;
    private Need need = Need.TOKEN;
    private Premise premise = Premise.NONE;

    private Caller(Role role, String token, IntPredicate acceptsVersion, Budget budget) {
        this.role = role;
        this.token = token;
        this.acceptsVersion = acceptsVersion;
        this.budget = budget;
    }

    /** {@code token} is empty without one, and {@code acceptsVersion} says which versions of a game the request is for. */
    public static Caller client(String token, IntPredicate acceptsVersion, Budget budget) {
        return new Caller(Role.CLIENT, token, acceptsVersion, budget);
    }

    /** Whoever runs the service, on the routes that are theirs. */
    public static Caller operator(Budget budget) {
        return new Caller(Role.OPERATOR, "", version -> true, budget);
    }

    /** The service's own code, such as a clock. */
    public static Caller service(Budget budget) {
        return new Caller(Role.SERVICE, "", version -> true, budget);
    }

    public boolean isOperator() {
        return role == Role.OPERATOR;
    }

    public boolean isService() {
        return role == Role.SERVICE;
    }

    public String token() {
        return token;
    }

    public Budget budget() {
        return budget;
    }

    public void requireVersion(int version) {
        if (!acceptsVersion.test(version)) {
            throw ErrorCode.VERSION_MISMATCH.because("game.moved-on", "version", version);
        }
    }

    /** Notes on what ground the request is allowed. Its repeat gets the same answer only while that still holds. */
    public void reliesOn(Need ground) {
        need = ground;
    }

    public Need need() {
        return need;
    }

    /** Notes what the event loop has taken on trust about the caller, and its save must prove. */
    public void assume(Premise assumed) {
        premise = assumed;
    }

    public Premise premise() {
        return premise;
    }
}

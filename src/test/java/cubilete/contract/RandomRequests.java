package cubilete.contract;

import cubilete.testing.RawRequest;
import java.util.List;
import java.util.Random;

/** The valid and nearly valid requests of {@link FuzzTest} to one operation, for others to send. */
public final class RandomRequests {

    private final Operation operation;
    private final Samples samples;

    private RandomRequests(Operation operation) {
        this.operation = operation;
        samples = new Samples(
                new Random(Long.getLong("fuzz.seed", 1) + operation.toString().hashCode()));
    }

    public static List<RandomRequests> toEachOperation() {
        return Contract.operations().stream().map(RandomRequests::new).toList();
    }

    /** As the contract writes it, such as {@code /oca/{id}/move}. */
    public String path() {
        return operation.path();
    }

    public String kind() {
        return operation.kind();
    }

    public RawRequest next(String id, List<String> tokens) {
        var requests = new Requests(operation, new Staged(id, tokens), samples);
        var request = switch (samples.random().nextInt(5)) {
            case 0 -> requests.plain();
            case 1 -> requests.odd();
            case 2 -> requests.broken().orElseGet(requests::odd);
            default -> requests.valid();
        };
        return request.raw();
    }
}

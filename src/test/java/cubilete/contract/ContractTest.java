package cubilete.contract;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.error.ErrorCode;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.io.File;
import java.lang.reflect.Method;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.commons.support.ReflectionSupport;

/** The contract is complete, and names what the code has. */
class ContractTest {

    @Test
    void theCodeAndTheContractHaveTheSameRoutes() {
        var routes = ReflectionSupport.streamAllClassesInClasspathRoot(
                        new File("target/classes").toURI(), type -> type.isAnnotationPresent(Path.class), name -> true)
                .flatMap(resource -> Stream.of(resource.getMethods()).flatMap(method -> routes(resource, method)));
        assertThat(routes)
                .containsExactlyInAnyOrderElementsOf(
                        Contract.operations().stream().map(Operation::toString).toList());
    }

    @Test
    void theCodeAndTheContractHaveTheSameErrorCodes() {
        var listed = new TreeSet<>(
                Contract.words(Contract.DOCUMENT.requiredAt("/components/schemas/Problem/properties/code")));
        for (var operation : Contract.operations()) {
            errors(operation).forEach(status -> listed.addAll(Contract.words(operation.response(status))));
        }
        assertThat(Stream.of(ErrorCode.values()).map(ErrorCode::word)).containsExactlyInAnyOrderElementsOf(listed);
    }

    @ParameterizedTest
    @MethodSource("cubilete.contract.Contract#operations")
    void anOperationIsDescribed(Operation operation) {
        var json = operation.json();
        assertThat(json.path("operationId").asText()).matches("[a-z][A-Za-z]{2,19}");
        assertThat(json.path("tags"))
                .singleElement()
                .isIn(Contract.DOCUMENT.get("tags").findValues("name"));
        assertThat(json.path("summary").asText()).isNotBlank();
        assertThat(json.path("description").asText()).isNotBlank();
        assertThat(json.at("/requestBody/required").asBoolean() && !operation.takesText())
                .as("it needs a body")
                .isEqualTo(Contract.resolve(operation.body().path("schema")).has("required"));
        assertThat(operation.examples().isEmpty())
                .as("it has no example")
                .isEqualTo(operation.body().isMissingNode());
    }

    @ParameterizedTest
    @MethodSource("cubilete.contract.Contract#operations")
    void anOperationListsTheErrorsThatItsInputsImply(Operation operation) {
        var errors = errors(operation).toList();
        var parameters = operation.parameters().stream()
                .map(parameter -> parameter.get("name").asText())
                .toList();
        var readsBody = operation.method().matches("POST|PATCH");
        assertThat(errors).contains(400, 401, 429, 503);
        assertThat(errors.contains(404))
                .as("404")
                .isEqualTo(operation.path().contains("{") || operation.hasField("club") || operation.isOperators());
        assertThat(errors.contains(412))
                .as("412")
                .isEqualTo(parameters.contains("If-Match")
                        || operation.path().matches("/(clubs|admin|generala/trials).*"));
        assertThat(errors.contains(413)).as("413").isEqualTo(readsBody);
        assertThat(errors.contains(415)).as("415").isEqualTo(readsBody);
        assertThat(errors.contains(422)).as("422").isEqualTo(parameters.contains("Idempotency-Key"));
        assertThat(errors)
                .allMatch(status -> operation.response(status).path("content").has("application/problem+json"));
    }

    private static Stream<Integer> errors(Operation operation) {
        return operation
                .json()
                .get("responses")
                .propertyStream()
                .map(response -> Integer.valueOf(response.getKey()))
                .filter(status -> status >= 400);
    }

    private static Stream<String> routes(Class<?> resource, Method method) {
        var own = method.getAnnotation(Path.class);
        var path = resource.getAnnotation(Path.class).value() + (own == null ? "" : own.value());
        return Stream.of(method.getAnnotations())
                .flatMap(annotation -> Stream.of(annotation.annotationType().getAnnotationsByType(HttpMethod.class)))
                .map(verb -> verb.value() + " " + path);
    }
}

package cubilete.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Api;
import cubilete.testing.Exchange;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.builder.ResponseBuilder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class EncodingsTest {

    private static Exchange create(String label, byte[] body) {
        var request = HttpRequest.newBuilder(URI.create(Api.local().url() + "/oca"))
                .header("Content-Type", "application/json; charset=" + label)
                .POST(HttpRequest.BodyPublishers.ofByteArray(body));
        var answer = HttpClient.newHttpClient()
                .sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        return new Exchange(new ResponseBuilder()
                .setStatusCode(answer.statusCode())
                .setHeader(
                        "Content-Type",
                        answer.headers().firstValue("Content-Type").orElseThrow())
                .setBody(answer.body().getBytes(UTF_8))
                .build());
    }

    private static byte[] seating(String name, String charset) {
        return ("{\"players\": [\"" + name + "\"]}").getBytes(Charset.forName(charset));
    }

    @ParameterizedTest
    @CsvSource({
        "Łukasz, ISO-8859-2, iso-8859-2",
        "Саша, windows-1251, \"windows-1251\"",
        "さくら, Shift_JIS, shift_jis",
        "さくら, ISO-2022-JP, iso-2022-jp",
        "José, UTF-16LE, utf-16le",
        "José, UTF-16BE, utf-16",
        "José, UTF-16, iso-8859-2",
        "José Núñez, x-MacRoman, macintosh",
        "José Núñez, windows-1252, windows-1252",
        "José, X-UTF-32LE-BOM, utf-8"
    })
    void aBodyIsInTheCharsetOfItsMarkOrElseOfItsLabel(String name, String encodedIn, String label) {
        assertThat(create(label, seating(name, encodedIn)).expect(201).at("/players/0/name"))
                .isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x-MacRoman", "windows-1252", "IBM850", "UTF-16LE"})
    void nothingIsGuessed(String encodedIn) {
        Api.local()
                .send("POST", "/oca", "application/json; charset=utf-8", seating("José Núñez", encodedIn))
                .refused(400, "invalid-request", "Save it as UTF-8", "charset=");
    }

    @Test
    void aCharsetThatDoesNotFitOrIsUnknownIsNamed() {
        create("no-such-charset", seating("José", "ISO-8859-1"))
                .refused(415, "unsupported-media-type", "no-such-charset");
        create("shift_jis", seating("Jos\u0081", "ISO-8859-1")).refused(400, "invalid-request", "Shift_JIS");
    }

    @Test
    void aCompressedBodyIsRefusedWithItsHeaderOrWithout() throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(packed)) {
            gzip.write("{}".getBytes(UTF_8));
        }
        for (var api : List.of(Api.local(), Api.local().with("Content-Encoding", "gzip"))) {
            api.send("POST", "/oca", "application/json", packed.toByteArray())
                    .refused(415, "unsupported-media-type", "compressed");
        }
        Api.local().with("Content-Encoding", "br").post("/oca", "xyz").expect(415);
        Api.local().with("Content-Encoding", "identity").post("/oca", "{}").expect(201);
    }
}

package cubilete.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing is called here: the URLs are only compared. */
class AllowedUrlsTest {

    private final AllowedUrls allowed = new AllowedUrls(List.of(
            "https://bots.example.org/hooks/", " http://chat.example.org:8080", "http://my_bot:3000", "http://[::1]/"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://bots.example.org/hooks",
                "https://bots.example.org/hooks/a/b?c=d",
                "HTTPS://Bots.Example.ORG:443/hooks/a",
                "https://bots.example.org/hooks/a.b/..c",
                "http://chat.example.org:8080",
                "http://My_Bot:3000/turns",
                "http://[::1]:80/",
                "http://chat.example.org:8080/any"
            })
    void whatLiesUnderOneIsAllowed(String url) {
        assertThat(allowed.allow(URI.create(url))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://bots.example.org/hooks/",
                "https://bots.example.org:8443/hooks/",
                "https://bots.example.org/",
                "https://bots.example.org/hooksy",
                "https://bots.example.org/Hooks/",
                "https://bots.example.org.example.net/hooks/",
                "https://bots.example.org@example.net/hooks/",
                "https://user@bots.example.org/hooks/",
                "https://bots.example.org/hooks/../admin",
                "https://bots.example.org/hooks/%2E%2e/admin",
                "https://bots.example.org/hooks/..;/admin",
                "https://bots.example.org/hooks/..%2fadmin",
                "https://bots.example.org/hooks/%252e%252e/admin",
                "https://bots.example.org/hooks/a#b",
                "https://bots.example.org?/hooks/",
                "http://chat.example.org/",
                "http://my_bot/",
                "http://my_bot:3000@example.net/",
                "http://user@my_bot:3000/",
                "ftp://bots.example.org/hooks/",
                "https:bots.example.org/hooks/"
            })
    void whatOnlyLooksSoIsNot(String url) {
        assertThat(allowed.allow(URI.create(url))).isFalse();
    }

    @Test
    void byDefaultNothingIs() {
        assertThatThrownBy(() -> new AllowedUrls(List.of()).require(URI.create("https://bots.example.org/")))
                .hasMessageContaining("CUBILETE_WEBHOOK_URLS");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bots.example.org",
                "https://*.example.org/",
                "https://user:hush@example.org/",
                "https://example.org/?hush",
                "https://hush hush/"
            })
    void aFaultySettingIsToldByItsNumber(String setting) {
        assertThatThrownBy(() -> new AllowedUrls(List.of("https://example.org/", setting)))
                .hasMessageContaining("Number 2")
                .hasMessageNotContaining("hush");
    }
}

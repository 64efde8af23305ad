package cubilete.platform.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClientAddressesTest {

    private final ClientAddresses clients = new ClientAddresses(Optional.of(List.of("10.0.0.0/8", "::1")));

    private String direct(String address) {
        return clients.identify(address, List.of());
    }

    @Test
    void aStrangersHeaderIsIgnored() {
        assertThat(clients.identify("203.0.113.9", List.of("198.51.100.1"))).isEqualTo(direct("203.0.113.9"));
    }

    @Test
    void behindProxiesTheClientIsTheLastStranger() {
        assertThat(clients.identify("10.0.0.1", List.of("198.51.100.1, 203.0.113.9", "10.2.3.4")))
                .isEqualTo(direct("203.0.113.9"));
        assertThat(clients.identify("::1", List.of("203.0.113.9"))).isEqualTo(direct("203.0.113.9"));
    }

    @ParameterizedTest
    @CsvSource({
        "203.0.113.9:4711, 203.0.113.9",
        "[2001:db8::1]:4711, 2001:db8::1",
        "[2001:db8::1], 2001:db8::1",
        "2001:db8::1:80, 2001:db8::1"
    })
    void aPortIsNoPartOfAnAddress(String written, String address) {
        assertThat(clients.identify("10.0.0.1", List.of(written + ", 10.2.3.4:443")))
                .isEqualTo(direct(address));
    }

    @Test
    void whatIsNoAddressIsChargedToTheProxy() {
        assertThat(clients.identify("10.0.0.1", List.of("unknown"))).isEqualTo(direct("10.0.0.1"));
    }

    @Test
    void anIpv6SubscriberIsOneClient() {
        assertThat(direct("2001:db8:0:1::1"))
                .isEqualTo(direct("2001:db8:0:1::2"))
                .isNotEqualTo(direct("2001:db8:0:2::1"));
    }
}

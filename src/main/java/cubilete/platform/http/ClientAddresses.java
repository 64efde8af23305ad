package cubilete.platform.http;

import cubilete.platform.CubileteConfig;
import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells who is calling, by address. */
@Singleton
class ClientAddresses {

    private static final Pattern WITH_PORT = Pattern.compile("(\\[.*]|[^:]*):\\d{1,5}");

    private final List<IpSubnetFilterRule> proxies;

    @Inject
    ClientAddresses(CubileteConfig config) {
        this(config.trustedProxies());
    }

    ClientAddresses(Optional<List<String>> proxies) {
        this.proxies =
                proxies.orElse(List.of()).stream().map(ClientAddresses::subnet).toList();
    }

    String identify(HttpServerRequest request) {
        return identify(request.remoteAddress().hostAddress(), request.headers().getAll("X-Forwarded-For"));
    }

    /** Each proxy adds its caller on the right. What stands left of the first stranger is that stranger's own word. */
    String identify(String peer, List<String> forwardedFor) {
        var client = parse(peer).orElseThrow();
        var hops = String.join(",", forwardedFor).split(",", -1);
        for (int hop = hops.length - 1; hop >= 0 && isProxy(client); hop--) {
            var caller = parse(withoutPort(hops[hop].strip()));
            if (caller.isEmpty()) {
                break;
            }
            client = caller.get();
        }
        // One IPv6 subscriber has a whole /64.
        var bytes = client.getAddress();
        return HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 8));
    }

    private boolean isProxy(InetAddress address) {
        return proxies.stream().anyMatch(subnet -> subnet.matches(new InetSocketAddress(address, 0)));
    }

    /** Some proxies write {@code 192.0.2.1:4711} or {@code [2001:db8::1]:4711}. */
    private static String withoutPort(String hop) {
        var port = WITH_PORT.matcher(hop);
        return port.matches() ? port.group(1) : hop;
    }

    /** Never a name, so never a DNS query. */
    private static Optional<InetAddress> parse(String text) {
        return Optional.ofNullable(NetUtil.createInetAddressFromIpAddressString(text.strip()));
    }

    private static IpSubnetFilterRule subnet(String setting) {
        var parts = setting.strip().split("/", 2);
        try {
            var address = parse(parts[0]).orElseThrow(IllegalArgumentException::new);
            int prefix = parts.length > 1 ? Integer.parseInt(parts[1]) : address.getAddress().length * Byte.SIZE;
            return new IpSubnetFilterRule(address, prefix, IpFilterRuleType.ACCEPT);
        } catch (IllegalArgumentException e) {
            throw new ConfigurationException(
                    "CUBILETE_TRUSTED_PROXIES must list addresses or ranges such as 10.0.0.0/8, not " + setting);
        }
    }
}

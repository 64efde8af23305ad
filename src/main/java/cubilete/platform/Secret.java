package cubilete.platform;

import cubilete.dice.Digests;
import java.security.MessageDigest;

/** A secret from the settings. It is kept as its digest, so the time of a comparison tells nothing, not even its length. */
public final class Secret {

    private final byte[] digest;

    public Secret(String text) {
        digest = Digests.sha256(text);
    }

    public boolean is(String sent) {
        return MessageDigest.isEqual(digest, Digests.sha256(sent));
    }
}

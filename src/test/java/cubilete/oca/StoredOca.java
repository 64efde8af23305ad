package cubilete.oca;

import cubilete.game.GameCodec;
import cubilete.oca.rules.Oca;

/** Lends the stored format to tests outside this package. */
public final class StoredOca {

    public static final GameCodec<Oca> CODEC = new OcaCodec();

    private StoredOca() {}
}

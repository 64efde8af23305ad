package cubilete.generala;

import cubilete.game.GameCodec;
import cubilete.generala.rules.Generala;

/** Lends the stored format to tests outside this package. */
public final class StoredGenerala {

    public static final GameCodec<Generala> CODEC = new GeneralaCodec();

    private StoredGenerala() {}
}

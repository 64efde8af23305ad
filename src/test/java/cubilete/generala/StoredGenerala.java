package cubilete.generala;

import cubilete.generala.rules.Generala;
import cubilete.service.Format;

/** Lends the stored format to tests outside this package. */
public final class StoredGenerala {

    public static final Format<Generala> FORMAT = new GeneralaFormat();

    private StoredGenerala() {}
}

package cubilete.oca;

import cubilete.oca.rules.Oca;
import cubilete.service.Format;

/** Lends the stored format to tests outside this package. */
public final class StoredOca {

    public static final Format<Oca> FORMAT = new OcaFormat();

    private StoredOca() {}
}

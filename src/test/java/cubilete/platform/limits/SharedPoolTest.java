package cubilete.platform.limits;

import static cubilete.engine.Sitting.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.error.ErrorCode;
import org.junit.jupiter.api.Test;

class SharedPoolTest {

    private final SharedPool pool = new SharedPool(10, 6);

    @Test
    void aClientGetsItsShareAndOthersTheRest() {
        var first = pool.lease("Sara").growTo(4);
        assertRefused(ErrorCode.TOO_MANY_REQUESTS, () -> pool.lease("Sara").growTo(3));
        pool.lease("Juan").growTo(6);
        assertRefused(ErrorCode.UNAVAILABLE, () -> first.growTo(5));
        first.close();
        assertThat(pool.used()).isEqualTo(6);
        pool.lease("Sara").growTo(4);
    }

    @Test
    void aLeaseIsGivenBackOnceAndStaysClosed() {
        var lease = pool.lease("").growTo(10).growTo(3);
        assertThat(pool.used()).isEqualTo(10);
        lease.close();
        lease.growTo(5).close();
        lease.growTo(5);
        assertThat(pool.used()).isZero();
    }
}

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
    void ofHoldersThatFillThePoolTogetherTheLastGetsTheRoom() {
        var sara = pool.lease("Sara").growTo(5);
        var juan = pool.lease("Juan").growTo(5);
        assertRefused(ErrorCode.UNAVAILABLE, () -> sara.growTo(6));
        juan.growTo(6);
        sara.close();
        assertThat(pool.used()).isEqualTo(6);
    }

    @Test
    void ofHoldersThatFillAShareTogetherTheLastGetsTheRoom() {
        var first = pool.lease("Sara").growTo(3);
        var second = pool.lease("Sara").growTo(3);
        assertRefused(ErrorCode.TOO_MANY_REQUESTS, () -> first.growTo(4));
        second.growTo(6);
        assertThat(pool.used()).isEqualTo(6);
    }

    @Test
    void aRefusedLeaseIsCountedAgainWhenItGrowsAgain() {
        var lease = pool.lease("Sara").growTo(4);
        assertRefused(ErrorCode.TOO_MANY_REQUESTS, () -> lease.growTo(7));
        assertThat(pool.used()).isZero();
        lease.growTo(2);
        assertThat(pool.used()).isEqualTo(2);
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

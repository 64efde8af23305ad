/** How to play Generala: odds, advice, computer players, review and simulation. See docs/strategy.md. */
@NullMarked
package cubilete.generala.strategy;

import org.jspecify.annotations.NullMarked;

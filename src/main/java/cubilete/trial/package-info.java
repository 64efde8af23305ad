/** Trials, which judge a program that plays Generala, and a club's ranking of them. */
@NullMarked
package cubilete.trial;

import org.jspecify.annotations.NullMarked;

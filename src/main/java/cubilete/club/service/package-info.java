/** Founding, joining and running clubs, and following their games. */
@NullMarked
package cubilete.club.service;

import org.jspecify.annotations.NullMarked;

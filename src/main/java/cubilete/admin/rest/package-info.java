/** The operator's routes. */
@NullMarked
package cubilete.admin.rest;

import org.jspecify.annotations.NullMarked;

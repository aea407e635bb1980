/**
 * What makes a page of a view: the style, the scripts that draw its tables and plots with D3, and the JSON that they
 * read. A workflow stores only a page's body, so the scripts of later releases must still read today's JSON.
 */
@NullMarked
package org.lexitally.engine.internal.page;

import org.jspecify.annotations.NullMarked;

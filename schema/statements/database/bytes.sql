SELECT page_size * (page_count - iif(:with_free_pages, 0, freelist_count))
FROM pragma_page_size, pragma_page_count, pragma_freelist_count;

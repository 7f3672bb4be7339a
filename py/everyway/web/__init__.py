"""The page: canvas, input, views and the worker. Only this package knows the browser.

It decides nothing. A view turns events into commands for plain state, and that state into DOM and
canvas. What `app` imports at the top is downloaded before play. Everything else arrives with
`loading.load_the_rest`, and is imported only after that.
"""

def check_capacity(d, w, l):
    pass

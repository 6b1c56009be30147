% A loop gives back all that it takes, and so pays its bill without touching the stock. The shortest is best.

endless.
#minimize { 1, Way, Time, I : fires(Way, Time, I) }.
